function state = sinter_surroundings(state)
% What a parfor worker takes over from its caller. Given such a state, it adopts it.
    if nargin == 0
        state = struct('folder', pwd, 'path', path, 'warnings', warning);
        return
    end
    if ~strcmp(pwd, state.folder)
        cd(state.folder);
    end
    if ~strcmp(path, state.path)
        path(state.path);
    end
    warning(state.warnings);
end
