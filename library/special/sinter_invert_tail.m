function x = sinter_invert_tail(caller, chance, p, tail, top)
% x = sinter_invert_tail(caller, chance, p, tail, top)
% Where chance(x, tail) is p, from 0 to `top`. Positive doubles are ordered as their bits are, so 63
% halvings of those find the last place. For library functions.
tail = sinter_choice(caller, tail, {'lower', 'upper'});
if ~isreal(p) || any(p < 0 | p > 1, 'all')
    error(['MATLAB:', caller, ':YOutOfRange'], 'The probability must be from 0 to 1.');
end
rises = strcmp(tail, 'lower');
as_numbers = @(bits) reshape(typecast(bits, 'double'), size(p));
[low, high] = deal(zeros(numel(p), 1, 'uint64'), repmat(typecast(top, 'uint64'), numel(p), 1));
for halving = 1:63
    middle = low + bitshift(high - low, -1);
    is_short = (chance(as_numbers(middle), tail) < double(p)) == rises;
    [low(is_short), high(~is_short)] = deal(middle(is_short), middle(~is_short));
end
x = cast(as_numbers(high), class(p));
[x(p == ~rises), x(p == rises), x(isnan(p))] = deal(0, top, NaN);
end
