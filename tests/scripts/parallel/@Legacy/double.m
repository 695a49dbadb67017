function amount = double(object)
    amount = object.amount;
end
