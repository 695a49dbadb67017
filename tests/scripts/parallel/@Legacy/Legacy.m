function object = Legacy(amount)
    if nargin == 0
        amount = 0;
    end
    object = class(struct('amount', amount), 'Legacy');
end
