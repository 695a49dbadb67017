assignin('caller', 'made', 1);
eval('seen = evalin(''caller'', ''own'');');
