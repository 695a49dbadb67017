% A function that goes on recording after one of its arguments has failed still tells why.
A = complex(reshape(1:12, 3, 4), 1);
counts = hist(A, 2); % expect error: The input must be real.
