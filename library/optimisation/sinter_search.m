function [f, start, search] = sinter_search(solver, starts, f, varargin)
% [f, start, search] = sinter_search(solver, starts, f, start..., options, extra...)
% [f, start, search] = sinter_search(solver, starts, problem)
% Reads the arguments of an optimiser. `starts` names those between f and the options, and `start`
% is a cell of them. `search` holds the options, with defaults. For library functions.
persistent usual
if isstruct(f)
    varargin = [cellfun(@(name) f.(name), starts, 'UniformOutput', false), ...
                {sinter_setting(f, 'options', [])}];
    f = f.objective;
end
count = numel(starts);
for k = 1:count
    if k > numel(varargin) || ~isfloat(varargin{k}) || isempty(varargin{k})
        error(['MATLAB:', solver, ':NonDoubleInput'], '''%s'' needs %s, as double or single.', ...
              solver, strjoin(starts, ' and '));
    end
end
start = varargin(1:count);
if ~isa(f, 'function_handle') || numel(varargin) > count + 1
    f = sinter_function(f, varargin(count + 2:end));
end
if ~isfield(usual, solver)
    usual.(solver) = with_options(solver, []);
end
search = usual.(solver);
if numel(varargin) > count && ~isempty(varargin{count + 1})
    search = with_options(solver, varargin{count + 1});
end
if ~isempty(search.PlotFcns)
    error('Sinter:unsupported', '''%s'' does not support PlotFcns.', solver);
end
if strcmpi(search.FunValCheck, 'on')
    f = @(x) checked(solver, f, x);
end
end

function search = with_options(solver, options)
search = optimset(optimset(solver), options);
search.solver = solver;
levels = {'off', 'none', 'notify', 'final', 'iter'};
search.Display = sinter_choice(solver, strrep(search.Display, '-detailed', ''), levels);
search.is_watched = strcmp(search.Display, 'iter') || ~isempty(search.OutputFcn);
search.tells_success = search.is_watched || strcmp(search.Display, 'final');
end

function [value, varargout] = checked(solver, f, x)
[value, varargout{1:nargout - 1}] = f(x);
if ~isreal(value) || any(isnan(value), 'all')
    error(['MATLAB:', solver, ':checkfun:NaNFval'], ...
          'The function gave NaN or a complex value at %s.', mat2str(x(:).', 6));
end
end
