function handle = gco(~)
% handle = gco
% The object that was last clicked. There is none, as figures are pictures.
% Example:
%   tf = isempty(gco)
handle = gobjects(0);
end
