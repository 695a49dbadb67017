name = [tempname, '.csv'];
rows = ["day,moment,code,slashed"; "2024-02-29,2024-03-01T06:30:15,2024-99-01,01/02/2024"
        ",2024-03-02T00:00:00,2024-01-01,03/04/2024"];
writelines(rows, name);
T = readtable(name);
assert(isequaln(T.day, [datetime(2024, 2, 29); NaT]) && T.moment(1) == datetime(2024, 3, 1, 6, 30, 15));
assert(iscellstr(T.code) && iscellstr(T.slashed));
assert(iscellstr(readtable(name, 'DatetimeType', 'text').day));
writetable(T, name);
assert(isequaln(readtable(name, 'TextType', 'string').day, T.day));
assert(contains(fileread(name), "2024-02-29,2024-03-01T06:30:15"));

writelines(["Weighings,,"; "Scale,7,"; ",,"; "day,metal,mass,"; "5 Nov 2024,NA,n/a,"; "13 Nov 2024,tin,2,"], name);
T = readtable(name);
helper_same(T.Properties.VariableNames, {'day', 'metal', 'mass'});
helper_same(day(T.day), [5; 13]);
helper_same(table2cell(T(:, 2:3)), {'NA', NaN; 'tin', 2});
writelines([",a,b"; "x,1,2"], name);
helper_same(readtable(name).Properties.VariableNames, {'Var1', 'a', 'b'});
writelines(["a,b"; "kg,m"; "1,2"], name);
helper_fails(@() readtable(name), '''kg''');
writelines(["a,b,c"; "x,,"; "y,heavy,z"; "w,1,v"], name);
helper_fails(@() readtable(name), '''heavy''');
delete(name);
