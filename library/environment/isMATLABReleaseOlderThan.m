function tf = isMATLABReleaseOlderThan(release)
% tf = isMATLABReleaseOlderThan(release)
% Whether the release that `version` gives comes before the given one.
% Example:
%   isMATLABReleaseOlderThan('R2020b')
tf = string(['R', version('-release')]) < string(release);
end
