function varargout = clf(varargin)
% clf(f)
% clf reset
% Deletes what a figure holds. With 'reset' its properties go too, except for its size.
% Example:
%   plot(1:3); clf
[given, resets] = sinter_options('clf', {'reset'}, varargin{:});
if isempty(given)
    f = gcf;
elseif isscalar(given{1}) && isgraphics(given{1}, 'figure')
    f = sinter_handles(given{1});
else
    error('MATLAB:clf:InvalidHandle', 'clf takes a figure that is open.');
end
if resets
    sinter_clear(f);
else
    delete([get(f, 'Children'); get(f, 'Heading'); findall(f, '-depth', 1, 'Tag', 'annotation')]);
end
varargout(1:nargout) = {f};
end
