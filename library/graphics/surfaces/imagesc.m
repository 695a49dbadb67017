function varargout = imagesc(varargin)
% h = imagesc(ax, x, y, C, [low high])
% As image, with the values spread over the whole colour map.
% Example:
%   imagesc(magic(5)); colorbar
h = sinter_image('imagesc', varargin, 'scaled');
varargout(1:nargout) = {h};
end
