function tf = usejava(feature)
% tf = usejava(feature)
% False for 'jvm', 'awt', 'swing' and 'desktop', since Sinter has no Java.
% Example:
%   usejava('desktop')
sinter_choice('usejava', feature, {'jvm', 'awt', 'swing', 'desktop'});
tf = false;
end
