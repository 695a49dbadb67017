function partners = dmperm(A)
% p = dmperm(A)
% A largest matching: column j has a nonzero in row p(j), or p(j) is 0. The block form, with more
% results, is not supported.
% Example:
%     p = dmperm(sparse([0 1; 1 1]))
[rows, ~] = find(A);
ends = [0, cumsum(full(sum(A ~= 0, 1)))];
[partners, queue] = deal(zeros(1, size(A, 2)));
[owners, seen_by, reached_from] = deal(zeros(1, size(A, 1)));
for start = 1:size(A, 2)
    % A breadth-first search for a free row, through rows and the columns that own them.
    [queue(1), head, tail, free] = deal(start, 1, 1, 0);
    while head <= tail && free == 0
        for entry = ends(queue(head)) + 1:ends(queue(head) + 1)
            row = rows(entry);
            if seen_by(row) == start
                continue
            end
            seen_by(row) = start;
            reached_from(row) = queue(head);
            if owners(row) == 0
                free = row;
                break
            end
            tail = tail + 1;
            queue(tail) = owners(row);
        end
        head = head + 1;
    end
    while free > 0
        column = reached_from(free);
        owners(free) = column;
        [partners(column), free] = deal(free, partners(column));
    end
end
end
