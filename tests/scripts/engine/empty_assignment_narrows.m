% Any indexed assignment drops imaginary parts that are all 0, even one that writes nothing.
for n = [2, 5000]
  original = complex((1:n)');
  masked = original;
  masked(masked == 0.5) = -1;
  listed = original;
  listed([]) = -1;
  assert(isreal(masked) && isreal(listed) && ~isreal(original));
  assert(isequal(masked, listed, (1:n)'));

  waves = original + 1i;
  waves([]) = -1;
  assert(isequal(imag(waves), ones(n, 1)));
end
