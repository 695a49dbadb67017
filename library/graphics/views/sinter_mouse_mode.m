function sinter_mouse_mode(name, args)
% Figures are pictures, so a mode of the mouse changes nothing.
if ~isempty(args) && isnumeric(args{end}) && ~isgraphics(args{end})
    error('Sinter:unsupported', '%s cannot change the view: use xlim, ylim or view.', name);
end
end
