function residuals = twobc(left, right)
% residuals = twobc(left, right)
% The conditions for twoode: 0 at the left end, and -2 at the right.
% Example:
%   solution = bvp4c(@twoode, @twobc, bvpinit(0:4, [-1 0]));
residuals = [left(1); right(1) + 2];
end
