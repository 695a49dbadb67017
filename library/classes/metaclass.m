function description = metaclass(object)
% description = metaclass(object)
% The meta.class of a value, which ?Name gives for the name of a class.
% Example:
%   description = metaclass(inputParser);
%   description.Name
description = meta.class.fromName(class(object));
end
