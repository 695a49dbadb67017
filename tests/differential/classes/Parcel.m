classdef Parcel
  % A value object for generated programs.
  properties
    n
    v
  end
  methods
    function self = Parcel(n, v)
      self.n = n;
      self.v = v;
    end
    function self = touched(self, n)
      self.v(1) = self.n;
      self.n = n;
    end
  end
end
