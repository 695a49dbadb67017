function [pairs, is_spec] = sinter_line_spec(spec, keeps_line)
% The properties that a text such as 'r--o' stands for, if it is a line specification. A marker
% alone means no line, unless `keeps_line` is true.
[pairs, is_spec] = deal({}, false);
if ~(ischar(spec) && size(spec, 1) <= 1) && ~isStringScalar(spec)
    return
end
names = {'LineStyle', 'Color', 'Marker'};
words = {'--', '-.', 'red', 'green', 'blue', 'cyan', 'magenta', 'yellow', 'black', 'white', ...
         'square', 'diamond', 'pentagram', 'hexagram'};
word_kinds = [1 1 2 2 2 2 2 2 2 2 3 3 3 3];
letters = '-:rgbcmykwo+*.x_|sd^v><ph';
letter_kinds = [1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3];
values = cell(1, 3);
rest = lower(char(spec));
rest = rest(rest ~= ' ');
while ~isempty(rest)
    [part, kind] = deal(rest(1), letter_kinds(letters == rest(1)));
    for k = find(strncmp(words, rest, 2))
        if strncmp(words{k}, rest, numel(words{k}))
            [part, kind] = deal(words{k}, word_kinds(k));
        end
    end
    if isempty(kind) || ~isempty(values{kind})
        return
    end
    values{kind} = part;
    rest = rest(numel(part) + 1:end);
end
if ~isempty(values{3}) && isempty(values{1}) && ~(nargin > 1 && keeps_line)
    values{1} = 'none';
end
is_given = ~cellfun('isempty', values);
pairs = reshape([names(is_given); values(is_given)], 1, []);
is_spec = true;
end
