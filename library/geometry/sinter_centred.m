function [P, spans] = sinter_centred(P)
% [P, spans] = sinter_centred(P)
% Moves points to the origin, where Qhull keeps the most digits, and tells whether they span all of
% their dimensions. For library functions.
spans = size(P, 1) > size(P, 2);
if spans
    P = P - (min(P) + max(P)) / 2;
    values = svd(P - P(1, :));
    spans = values(end) > size(P, 1) * eps(values(1));
end
end
