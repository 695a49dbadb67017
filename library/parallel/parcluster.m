function cluster = parcluster(profile)
% cluster = parcluster
% cluster = parcluster('Processes')
% Describes where parfor runs, for parpool. The profiles 'local', 'Processes' and 'Threads' all mean
% this machine, or the ranks of the MPI job.
% Example:
%   cluster = parcluster('local');
%   delete(parpool(cluster, 2))
    if nargin > 0 && ~any(strcmpi(profile, {'local', 'Processes', 'Threads'}))
        error('parallel:settings:UnknownProfile', ...
            'There is no cluster profile ''%s''. To use a cluster, start Sinter with mpirun.', profile);
    end
    cluster = parallel.Cluster;
end
