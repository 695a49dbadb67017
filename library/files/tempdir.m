function folder = tempdir
% folder = tempdir
% The folder for temporary files, with a final separator.
% Example:
%   fullfile(tempdir, 'scratch.txt')
folder = getenv('TMPDIR');
if isempty(folder)
    folder = '/tmp';
end
if ~endsWith(folder, '/')
    folder = [folder, '/'];
end
end
