classdef RandStream < handle
% stream = RandStream('twister' | 'philox' | 'mcg16807', 'Seed', seed)
% RandStream.setGlobalStream(stream)
% stream = RandStream.getGlobalStream
% Random numbers with a state of their own, for rand, randn, randi and randperm to take as their
% first argument. They are those that follow rng(seed, type). reset(stream, seed) starts again.
% Example:
%   stream = RandStream('mt19937ar', 'Seed', 42);
%   x = rand(stream, 1, 3)
    properties (Dependent, SetAccess = private)
        Type
        Seed
    end
    properties (Dependent)
        State
    end
    properties (Access = private)
        saved  % as rng gives it; out of date while this is the global stream
        is_global = false
    end
    methods
        function stream = RandStream(type, varargin)
            [extra, seed] = sinter_options('RandStream', {'Seed='}, varargin{:});
            if ~isempty(extra)
                error('MATLAB:RandStream:invalidOption', 'Give the seed as ''Seed'', seed.');
            elseif isempty(seed)
                seed = 0;
            end
            stream.saved = rng;
            within(stream, @() rng(seed, generator_name(type)));
        end

        function X = rand(stream, varargin)
            X = within(stream, @() rand(varargin{:}));
        end

        function X = randn(stream, varargin)
            X = within(stream, @() randn(varargin{:}));
        end

        function X = randi(stream, varargin)
            X = within(stream, @() randi(varargin{:}));
        end

        function p = randperm(stream, varargin)
            p = within(stream, @() randperm(varargin{:}));
        end

        function reset(stream, seed)
            settings = within(stream, @rng);
            if nargin < 2
                seed = settings.Seed;
            end
            within(stream, @() rng(seed, settings.Type));
        end

        function type = get.Type(stream)
            names = struct('twister', 'mt19937ar', 'philox', 'philox4x32_10', 'v4', 'mcg16807');
            type = names.(getfield(within(stream, @rng), 'Type'));
        end

        function seed = get.Seed(stream)
            seed = getfield(within(stream, @rng), 'Seed');
        end

        function state = get.State(stream)
            state = getfield(within(stream, @rng), 'State');
        end

        function set.State(stream, state)
            within(stream, @() rng(struct('State', state)));
        end
    end
    methods (Static)
        function stream = create(type, varargin)
            stream = RandStream(type, varargin{:});
        end

        function stream = getGlobalStream()
            stream = RandStream.global_stream();
        end

        function varargout = setGlobalStream(stream)
            mustBeA(stream, 'RandStream');
            previous = RandStream.global_stream(stream);
            [previous.saved, previous.is_global] = deal(rng, false);
            rng(stream.saved);
            stream.is_global = true;
            varargout = repmat({previous}, 1, nargout);
        end
    end
    methods (Access = private)
        function result = within(stream, action)
            if stream.is_global
                result = action();
                return
            end
            outer = rng(stream.saved);
            try
                result = action();
            catch fault
                rng(outer);
                rethrow(fault);
            end
            stream.saved = rng(outer);
        end
    end
    methods (Static, Access = private)
        function stream = global_stream(successor)
            persistent current
            if isempty(current)
                current = RandStream('philox');
                current.is_global = true;
            end
            stream = current;
            if nargin > 0
                current = successor;
            end
        end
    end
end

function name = generator_name(type)
if any(strcmpi(type, {'twister', 'mt19937ar'}))
    name = 'twister';
elseif any(strcmpi(type, {'philox', 'philox4x32_10'}))
    name = 'philox';
elseif any(strcmpi(type, {'v4', 'mcg16807'}))
    name = 'v4';
else
    error('Sinter:unsupported', ...
          'RandStream has ''mt19937ar'', ''mcg16807'' and ''philox'', but not ''%s''.', type);
end
end
