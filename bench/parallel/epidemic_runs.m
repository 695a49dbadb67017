% Random runs of very unequal lengths: epidemics, one event at a time, until each dies out.
n = 8000;
people = 20000;
infected_in_all = 0;
rng(1);

tic
parfor trial = 1:n
  susceptible = people;
  infected = 1;
  while infected > 0
    spread = 1.6 * susceptible / people;
    if rand * (spread + 1) < spread
      susceptible = susceptible - 1;
      infected = infected + 1;
    else
      infected = infected - 1;
    end
  end
  infected_in_all = infected_in_all + (people - susceptible);
end
check = infected_in_all / n;
seconds = toc;
fprintf('check %.12g in %.3g s\n', check, seconds);
