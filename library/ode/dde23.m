function solution = dde23(f, lags, history, tspan, options, varargin)
% solution = dde23(f, lags, history, tspan, options)
% Solves y'(t) = f(t, y(t), Z), where Z(:, k) is y(t - lags(k)). The history is a column, a function
% of t, or an earlier solution to continue. See ddeset for the options, and deval for the result.
% Example:
%   y = deval(dde23(@(t, y, Z) -Z, 1, 1, [0 3]), 1:3)
if nargin < 4
    error('MATLAB:dde23:NotEnoughInputs', '''dde23'' needs f, lags, history and tspan.');
elseif nargin < 5
    options = [];
end
if ~all(lags(:) > 0)
    error('MATLAB:dde23:NotPosLags', 'The lags must all be positive.');
elseif numel(tspan) < 2 || ~(tspan(1) < tspan(end))
    error('MATLAB:dde23:TspandEndLTtspan1', 'tspan must end later than it starts.');
end
options = ddeset(options);
[f, lags, span] = deal(sinter_function(f, varargin), reshape(lags, 1, []), tspan([1, end]));
earlier = earlier_solution(history, span(1));
before = history_function(earlier.history, varargin);
% Each step so far has its start in `knots`, and a column of its length, start and curve in `pieces`.
[knots, pieces] = pieces_of(earlier);
% A lagged time that falls on a jump takes the side on which its step lies.
blur = 64 * eps(max(abs([span(:); lags(:)])));
nudge = -blur;
y0 = sinter_setting(options, 'InitialY', starting_value(earlier, before, span(1)));
y0 = y0(:);
[stops, discontinuities] = stops_of(span, lags, earlier.discont, options, blur);

ode_options = rmfield(options, {'InitialY', 'Jumps'});
longest = sinter_setting(options, 'MaxStep', diff(span) / 10);
ode_options.MaxStep = min([longest, lags / 1.1]); % a step may stretch by a tenth
if ~isempty(options.Events)
    events = sinter_function(options.Events, varargin);
    ode_options.Events = @(t, y) events(t, y, lagged(t));
end
problem = sinter_ode_problem('dde23', 1, @(t, y) f(t, y, lagged(t)), span, y0, ode_options);
[stretch, passed, counts] = deal([], 0, struct('nfailed', 0, 'nfevals', 0));
results = sinter_ode(problem, struct('y0', y0, 'advance', @advance, 'statistics', @statistics), 1);
solution = joined(earlier, results{1});
solution.history = earlier.history;
solution.discont = discontinuities;
[~, solution.yp] = deval(solution, solution.x);

    function Z = lagged(t)
        Z = zeros(numel(y0), numel(lags));
        for k = 1:numel(lags)
            time = t - lags(k) + nudge;
            if isempty(knots) || time < knots(1)
                Z(:, k) = before(time);
                continue
            end
            step = sinter_lookup(knots, time);
            piece = pieces(:, step);
            s = (time - knots(step)) / piece(1);
            Z(:, k) = reshape(piece(2:end), [], 4) * [1; s; s * s; s * s * s];
        end
    end

    function [next, z, curve] = advance(t, y)
        if t == stops(passed + 1)
            start_stretch(t, y);
        end
        [next, z, curve] = stretch.advance(t, y);
        if ~isempty(next)
            knots(end + 1, 1) = t;
            pieces(:, end + 1) = [next - t; y; curve(:)];
        end
    end

    function start_stretch(t, y)
        counts = statistics();
        passed = passed + 1;
        part = problem;
        nudge = blur;
        [part.times, part.y0, part.slope] = deal(stops(passed + (0:1)), y, problem.f(t, y));
        nudge = -blur;
        stretch = sinter_runge_kutta(part, sinter_bogacki_shampine());
    end

    function total = statistics()
        total = counts;
        if ~isempty(stretch)
            own = stretch.statistics();
            total.nfailed = total.nfailed + own.nfailed;
            total.nfevals = total.nfevals + own.nfevals;
        end
    end
end

function earlier = earlier_solution(history, start)
earlier = history;
if ~isstruct(history)
    earlier = struct('x', [], 'history', history, 'discont', []);
elseif ~isfield(history, 'discont') || history.x(end) ~= start
    error('MATLAB:dde23:NotContinueFromHistoryEnd', ...
          'A history that is a struct must be a solution of dde23 that ends where tspan starts.');
end
end

function before = history_function(history, extra)
if isnumeric(history)
    before = @(~) history(:);
else
    before = sinter_function(history, extra);
end
end

function y0 = starting_value(earlier, before, start)
if isempty(earlier.x)
    y0 = before(start);
else
    y0 = earlier.y(:, end);
end
end

function [knots, pieces] = pieces_of(earlier)
[knots, pieces] = deal(zeros(0, 1), []);
if ~isempty(earlier.x)
    knots = earlier.x(1:end - 1)';
    curves = reshape(earlier.idata.curves, [], numel(knots));
    pieces = [diff(earlier.x); earlier.y(:, 1:end - 1); curves];
end
end

% Each lag passes a jump on to the next higher derivative, until the method no longer sees it.
function [stops, sources] = stops_of(span, lags, inherited, options, blur)
sources = unique([span(1), inherited, reshape(options.Jumps, 1, [])]);
[stops, front] = deal(sources);
for order = 1:4
    front = unique(reshape(front(:) + lags, 1, []));
    front = front(front < span(2));
    stops = [stops, front];
end
stops = sort([span(1), stops(stops > span(1) & stops < span(2) - 4 * blur)]);
stops = [stops([true, diff(stops) > 4 * blur]), span(2)];
end

% The two meet in a step of no length, across which the solution may jump.
function solution = joined(earlier, solution)
if isempty(earlier.x)
    return
end
solution.idata.curves = cat(3, earlier.idata.curves, zeros(size(solution.y, 1), 3), ...
                            solution.idata.curves);
for name = {'x', 'y', 'xe', 'ye', 'ie'}
    if isfield(earlier, name{1})
        solution.(name{1}) = [earlier.(name{1}), sinter_setting(solution, name{1}, [])];
    end
end
end
