function [C, R, P] = sinter_qr_with_sides(~, A, B, varargin)
% [C, R, P] = sinter_qr_with_sides('qr', A, B, form)
% qr, where Q' * B takes the place of Q.
if nargout < 3
    [Q, R] = qr(A, varargin{:});
else
    [Q, R, P] = qr(A, varargin{:});
end
C = Q' * B;
end
