function shg
% shg
% Shows the current figure, as drawnow does.
% Example:
%   plot(1:3); shg
figure(gcf);
drawnow;
end
