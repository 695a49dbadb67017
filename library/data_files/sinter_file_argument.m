function [name, words] = sinter_file_argument(words)
% Takes the file's name, which is the first text that is not an option, from those of save or load.
name = 'matlab.mat';
for k = 1:numel(words)
    if (ischar(words{k}) || isstring(words{k})) && ~startsWith(words{k}, '-')
        name = char(words{k});
        words(k) = [];
        return
    end
end
end
