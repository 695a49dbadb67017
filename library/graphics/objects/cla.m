function varargout = cla(varargin)
% cla(ax)
% cla reset
% Deletes what the axes hold. With 'reset' their properties and hidden objects go too.
% Example:
%   plot(1:3); cla
[ax, args] = sinter_target(varargin);
[~, resets] = sinter_options('cla', {'reset'}, args{:});
for k = 1:numel(ax)
    if resets
        sinter_clear(ax(k));
    else
        delete([get(ax(k), 'Children'); get(ax(k), 'Legend')]);
        set(ax(k), 'ColorOrderIndex', 1);
    end
end
varargout(1:nargout) = {ax};
end
