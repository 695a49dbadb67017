function side = sinter_side(parent)
% The y-axis that new objects belong to.
side = get(parent, 'Side');
if strcmp(side, 'none')
    side = 'left';
end
end
