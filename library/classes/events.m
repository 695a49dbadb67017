function names = events(subject)
% events(subject)
% names = events(subject)
% The public events of an object, or of the class with that name.
% Example:
%   names = events('handle')
found = sinter_events(subject);
if nargout > 0
    names = found;
else
    sinter_print_names('Events', sinter_class_name(subject), found);
end
end
