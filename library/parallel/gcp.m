function pool = gcp(option)
% pool = gcp
% pool = gcp('nocreate')
% The current pool of workers. If there is none it opens one, or with 'nocreate' is empty.
% Example:
%   if isempty(gcp('nocreate')), parpool(2); end
%   delete(gcp('nocreate'))
    if nargin > 0 && ~strcmpi(option, 'nocreate')
        error('parallel:convenience:InvalidOption', 'The only option of gcp is ''nocreate''.');
    end
    if sinter_pool > 0
        pool = parallel.Pool;
    elseif nargin > 0
        pool = parallel.Pool.empty;
    else
        pool = parpool;
    end
end
