% A program gets those of these functions that it calls. compare.py reads what the first ones print.

function show(x)
if issparse(x), fprintf('sparse with %d, ', nnz(x)); x = full(x); end
fprintf('%s %s real=%d:', class(x), mat2str(size(x)), isreal(x));
if ~isfloat(x)
  fprintf(' %d', x);
elseif isreal(x)
  fprintf(' %.17g', x);
else
  fprintf(' %.17g', real(x), imag(x));
end
fprintf('\n');
end

function near(x, scale)
fprintf('near %s %s:', class(x), mat2str(size(x)));
fprintf(' %.17g', x);
fprintf(' :');
fprintf(' %.3g', scale + zeros(size(x)));
fprintf('\n');
end

function agree(x, y)
if ~isequal(x, y) || islogical(x) ~= islogical(y) || (issparse(x) && nnz(x) ~= nnz(y))
  disp('twins disagree');
end
end

function dump(x)
if iscell(x)
  disp(['cell ' mat2str(size(x))]);
  for k = 1:numel(x), dump(x{k}); end
elseif isstruct(x)
  disp(['struct ' mat2str(size(x)) ' ' strjoin(fieldnames(x)')]);
  dump(struct2cell(x));
elseif isa(x, 'function_handle')
  show(x(3));
elseif isobject(x)
  disp(class(x)); dump(x.n); dump(x.v);
elseif numel(x) > 100
  show([size(x), double(x(:)).' * mod((1:numel(x))', 89) + 0]);
else
  show(x);
end
end

function varargout = relay(varargin)
varargout = varargin(1:max(nargout, 1));
end

function old = exchange(new)
persistent held
old = held;
if ~isequal(size(old), size(new)) || ~strcmp(class(old), class(new)), old = new; end
held = new;
end

function x = spoil(x)
x(1:2:end) = 0;
error('spoil:always', 'Spoiled.');
end

function [take, change] = keeper(x)
take = @taken; change = @changed;
  function y = taken(), y = x; end
  function changed(), x(2:2:end) = x(1:2:end-1); end
end

function y = counted(x, varargin)
y = x + nargin;
for k = 1:numel(varargin), y = y - varargin{k}; end
end

function count = calls()
persistent sofar
if isempty(sofar), sofar = 0; end
sofar = sofar + 1;
count = sofar;
end

function check(x)
assert(~(x > 40), 'check:large', 'Too large.');
end

function c = blend(a, b)
half = a / 2;
c = half + b / 4;
end

function a = stamp(a)
a(1:3:end) = 1;
end

function x = clamp(x, limit)
if nargin < 2, limit = 10; end
if x > limit, x = limit; elseif x < -limit, x = -limit; end
end

function [count, rest] = split(x)
count = floor(real(x));
rest = x - count;
end

function y = ladder(n, x)
if n < 2, y = x + n; else, y = ladder(n - 1, x) - ladder(n - 2, x / 2); end
end

function sofar = total(values)
sofar = 0;
for k = 1:numel(values), sofar = sofar + double(values(k)); end
end

function x = jitter(x)
x = sqrt(x + rand - 0.3) + randn;
end

function x = bump(x)
global g
g = g + 1;
end

function poke()
assignin('caller', 'x', evalin('caller', 'v(2) + b'));
end

function x = pattern(extents, step, kept)
x = reshape(mod((1:prod(extents)) * step, 23), extents);
x = (x < kept) .* (mod(x, 7) - 2) + 0;
end

function x = unpacked(cells, model)
x = double(model);
if ~isequal(size(cells), size(model)), x = 'another size'; return; end
is_filled = ~cellfun('isempty', cells);
x(:) = false;
if any(is_filled(:)), x(is_filled) = [cells{is_filled}]; end
x = cast(x, class(model));
end
