package app.lote.cli.command.option;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ListSource;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.Tabs;
import app.lote.model.supplier.ListShape;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read a sheet, where Lote should not work it out itself. */
public final class ReadingOptions {
    private static final Pattern SUPPLIER_FIELD = Pattern.compile("(?is)\\s*(cost|tax)\\s*=(.*)");

    @Option(names = "--map", paramLabel = "FIELD=COLUMN", order = 10)
    List<String> map = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "COLUMN", order = 11)
    List<String> ignore = new ArrayList<>();

    @Option(names = "--sheet", paramLabel = "NAME", order = 12)
    List<String> sheets = new ArrayList<>();

    @Option(names = "--all-sheets", order = 13)
    boolean allSheets;

    @Option(names = "--repeats", paramLabel = "last|first|sum", order = 14)
    @Nullable
    String repeats;

    @Option(names = "--header-row", paramLabel = "N", order = 15)
    @Nullable
    Integer headerRow;

    @Option(names = "--encoding", paramLabel = "NAME", order = 16)
    @Nullable
    String encoding;

    @Option(names = "--separator", paramLabel = "C", order = 17)
    @Nullable
    String separator;

    @Option(names = "--decimal", paramLabel = "comma|point", order = 18)
    @Nullable
    DecimalMark decimal;

    @Option(names = "--partial", order = 19)
    boolean partial;

    @Option(names = "--complete", order = 19)
    boolean complete;

    /** Refuses what only a supplier's list has, for any other file. */
    public void validate(boolean ofSupplier) {
        if (partial && complete) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--partial", "--complete");
        }
        if (!ofSupplier && (partial || complete)) {
            throw Failure.of(Reason.INVALID, "supplier.option-needs-supplier", partial ? "--partial" : "--complete");
        }
        for (String pair : ofSupplier ? List.<String>of() : map) {
            Matcher field = SUPPLIER_FIELD.matcher(pair);
            if (field.matches()) {
                throw Failure.of(Reason.INVALID, "supplier.field-needs-supplier", field.group(1));
            }
        }
    }

    /** What is given here about a supplier's list, beside its reading. */
    public ListSource.Answers answers() {
        String tax = null;
        for (String pair : map) {
            Matcher field = SUPPLIER_FIELD.matcher(pair);
            tax = field.matches() && field.group(1).equalsIgnoreCase(ListShape.TAX) ? field.group(2) : tax;
        }
        return new ListSource.Answers(tax, (partial || complete) ? Boolean.valueOf(partial) : null);
    }

    /** What is given here, and the rest from {@code base}. */
    public ReadOptions over(ReadOptions base) {
        if (headerRow != null && headerRow < 0) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-value", headerRow, "--header-row N");
        }
        if (allSheets && !sheets.isEmpty()) {
            throw Failure.of(Reason.INVALID, "sheet.option.all-and-named");
        }
        Notation notation = new Notation(
                headerRow,
                encoding == null ? null : charset(encoding),
                separator == null ? null : character(separator),
                decimal);
        Repeats meaning = repeats == null ? null : Choices.parse(Repeats.class, repeats);
        return new ReadOptions(choices(), ignore, List.of(), new Tabs(sheets, allSheets), notation, meaning).over(base);
    }

    private Map<Field, List<String>> choices() {
        Map<Field, List<String>> choices = new EnumMap<>(Field.class);
        for (String pair : map) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2) {
                throw Failure.of(Reason.INVALID, "cli.usage.bad-value", pair, "--map FIELD=COLUMN");
            }
            String name = parts[0].strip();
            if (!name.equalsIgnoreCase(ListShape.TAX)) {
                // The reader takes a supplier's cost where it would take a price.
                Field field = name.equalsIgnoreCase(ListShape.COST) ? Field.PRICE : Choices.parse(Field.class, name);
                choices.computeIfAbsent(field, any -> new ArrayList<>()).add(parts[1]);
            }
        }
        return choices;
    }

    private static String charset(String name) {
        try {
            return Charset.forName(name).name();
        } catch (IllegalArgumentException e) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-encoding", name);
        }
    }

    private static Character character(String typed) {
        if (typed.equalsIgnoreCase("tab") || typed.equals("\\t")) {
            return '\t';
        }
        if (typed.length() != 1 || "\"\r\n".contains(typed)) {
            throw Failure.of(Reason.INVALID, "cli.usage.bad-separator");
        }
        return typed.charAt(0);
    }
}
