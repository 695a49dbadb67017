function varargout = sinter_tick_labels(prefix, args)
% For xticklabels and its kin. Labels fix their ticks, so that they keep their meaning.
[ax, args] = sinter_target(args);
[varargout{1:nargout}] = sinter_axes_property([prefix, 'TickLabel'], [{ax}, args]);
if ~isempty(args) && ~isempty(args{1}) && ~isequal(args{1}, 'auto') && ~isequal(args{1}, 'mode')
    set(ax, [prefix, 'TickMode'], 'manual');
end
end
