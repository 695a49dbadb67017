% Builtins that compiled code carries out itself give the bits that the interpreter gives.
% The loop seems endless, so that it is compiled by default too; `eval` keeps its twin from that.
trips = 260;
step = ['v = [k; -2; 0.1] / 7; M = v * [1 2 3] + 1; [most, at] = max(v .* v); ' ...
        '[row, column] = ind2sub([5 60], k); [row, column] = deal(column, row); ' ...
        'halves = typecast(-k / 3, ''int32''); back = typecast(uint32(k), ''single''); ' ...
        'check(k); assert(k > 0, ''Trip %d.'', k); ' ...
        'switch mode, case ''low'', s = 1; case ''high'', s = 2 + strcmp(mode, ''hi''); end, ' ...
        'found(:, k) = [most; at; row; sub2ind([60 5], row, column); double(halves'')' ...
        '; double(back); s; sum(M, 2); mean(triu(M))''; prod(v); norm(v, Inf); abs(k + 2 * j)];'];
mode = 'high';
found = zeros(17, trips);
for k = 1:trips
    eval(step);
end
expected = found;
found(:) = 0;
try
    for k = 1:1e9
        v = [k; -2; 0.1] / 7; M = v * [1 2 3] + 1; [most, at] = max(v .* v);
        [row, column] = ind2sub([5 60], k); [row, column] = deal(column, row);
        halves = typecast(-k / 3, 'int32'); back = typecast(uint32(k), 'single');
        check(k); assert(k <= trips, 'Trip %d.', k);
        switch mode, case 'low', s = 1; case 'high', s = 2 + strcmp(mode, 'hi'); end
        found(:, k) = [most; at; row; sub2ind([60 5], row, column); double(halves')
                       double(back); s; sum(M, 2); mean(triu(M))'; prod(v); norm(v, Inf)
                       abs(k + 2 * j)];
    end
catch problem
    helper_same(problem.message, 'Trip 261.');
end
helper_same(found, expected);

function check(x)
if nargout > 0 || ~isnumeric(x) || x < 0
    error('Bad input.');
end
end
