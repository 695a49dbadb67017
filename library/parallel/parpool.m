function pool = parpool(varargin)
% pool = parpool
% pool = parpool(n)
% pool = parpool(profile, n)
% Sets how many workers parfor uses; by default there is one for each core. Under mpirun there is
% always one for each rank. A range [least, most] gives as many as there are cores for. The options
% IdleTimeout, SpmdEnabled and AttachedFiles need no action, and are accepted.
% Example:
%   pool = parpool(2);
%   parfor k = 1:4, squares(k) = k ^ 2; end
%   delete(pool)
    harmless = {'IdleTimeout', 'SpmdEnabled', 'AttachedFiles'};
    while numel(varargin) >= 2 && any(strcmpi(varargin{end - 1}, harmless))
        varargin(end - 1:end) = [];
    end
    cluster = parcluster;
    if ~isempty(varargin) && ~isnumeric(varargin{1})
        cluster = varargin{1};
        varargin(1) = [];
    end
    if ~isa(cluster, 'parallel.Cluster')
        cluster = parcluster(cluster);
    end
    wanted = cluster.NumWorkers;
    if ~isempty(varargin)
        wanted = varargin{1};
    end
    if numel(varargin) > 1 || ~isnumeric(wanted) || ~any(numel(wanted) == [1, 2]) || ...
            any(wanted < 1 | wanted ~= fix(wanted))
        error('parallel:cluster:InvalidPoolSize', ...
            'parpool takes a profile and a whole number of workers, 1 or more.');
    end
    sinter_pool(max(wanted(1), min(wanted(end), cluster.NumWorkers)));
    pool = parallel.Pool;
end
