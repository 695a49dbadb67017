% parpool, gcp and parcluster.
assert(isempty(gcp('nocreate')));
delete(gcp('nocreate'));
pool = parpool('local', 1, 'IdleTimeout', 30);
assert(pool.NumWorkers == 1 && pool.Connected && gcp().NumWorkers == 1);
delete(pool);
assert(isempty(gcp('nocreate')) && ~pool.Connected);
assert(gcp().NumWorkers == parcluster().NumWorkers);
helper_fails(@() parpool(0), 'whole number of workers');
helper_fails(@() parpool('mainframe'), 'no cluster profile ''mainframe''');
