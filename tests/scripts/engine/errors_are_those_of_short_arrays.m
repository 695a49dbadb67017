% Recorded work fails with the words that work done at once would have.
n = 5000;
row = 1:n;
column = row';
late = mod((1:n) * 7, n) + 2;
attempts = {@() row(:, late), @() column(late, 1), @() row(late), @() column(late - 2, :), ...
            @() row([late, 1] > 0), @() mod(sqrt(column - 9), zeros(1, 0))};
for k = 1:numel(attempts)
    try
        attempts{k}();
    catch failure
        disp(strtok(failure.message, '.'));
    end
end
% expect: Index in position 2 exceeds array bounds
% expect: Index in position 1 exceeds array bounds
% expect: Index exceeds the number of array elements
% expect: Index in position 1 is invalid
% expect: The logical indices contain a true value outside of the array bounds
% expect: Arguments of 'mod' must be real
