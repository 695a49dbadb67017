function f = sinter_saved_figure(handle)
% The figure that an object is in.
f = ancestor(handle, 'figure');
if isempty(f)
    error('MATLAB:print:InvalidHandle', ...
          'Only a figure that is open, or an object in one, can be saved.');
end
end
