function [C, kinds] = sinter_read_cells(caller, name, options)
% The work of readcell, and each field's kind, as sinter_field_kinds names them.
[delimiter, skipped, decimal, comment, encoding] = sinter_named_options(caller, ...
    {'Delimiter', 'NumHeaderLines', 'DecimalSeparator', 'CommentStyle', 'Encoding'}, options);
if ~isempty(decimal)
    decimal = sinter_choice('DecimalSeparator', decimal, {'.', ','});
end
source = sinter_text_source(name, delimiter, comment, encoding);
[numbers, T] = sinter_field_numbers(source, sinter_rows(source, sum(skipped), Inf), decimal);
K = sinter_field_kinds;
C = num2cell(numbers);
is_text = T.kinds > K.EMPTY & T.kinds < K.WHOLE;
C(is_text) = T.texts(T.values(is_text));
C(T.kinds == K.EMPTY) = {missing};
kinds = T.kinds;
end
