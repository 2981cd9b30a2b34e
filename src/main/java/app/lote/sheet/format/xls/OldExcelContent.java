package app.lote.sheet.format.xls;

import app.lote.sheet.format.Cell;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.excel.ExcelStyles;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.util.CodePageUtil;
import org.jspecify.annotations.Nullable;

/**
 * The records of Excel 2 to 95, which report generators still write. POI has classes for a few of them, but none for
 * number formats, and those tell a date from a price and give a code its zeros.
 */
final class OldExcelContent extends XlsContent {
    private static final short INTEGER_2 = 0x0002;
    private static final short NUMBER_2 = 0x0003;
    private static final short LABEL_2 = 0x0004;
    private static final short BOOLEAN_2 = 0x0005;
    private static final short STRING_2 = 0x0007;
    private static final short FORMAT_2 = 0x001e;
    private static final short FORMULA_2_OR_5 = 0x0006;
    private static final short FORMULA_3 = 0x0206;
    private static final short FORMULA_4 = 0x0406;
    private static final short LABEL = 0x0204;
    private static final short RICH_LABEL = 0x00d6;
    private static final short STRING = 0x0207;
    private static final short FORMAT = 0x041e;
    private static final short STYLE_3 = 0x0243;
    private static final short STYLE_4 = 0x0443;
    private static final short STYLE_5 = 0x00e0;
    private static final short SHEET = 0x0085;
    private static final short CODE_PAGE = 0x0042;

    /** A cell of Excel 2 names its format itself; a later one names a style. */
    private record Place(int row, int column, int style, int format) {}

    private Charset charset = Charset.forName("windows-1252");
    /** A formula's text follows it in a record of its own. */
    private @Nullable Place awaitingText;

    OldExcelContent(XlsRecords records) {
        super(records);
    }

    @Override
    List<Placed> readOwn(short kind) {
        return records.read(in -> switch (kind) {
            case INTEGER_2, NUMBER_2, LABEL_2, BOOLEAN_2 -> cell(kind, place(in, true), in);
            case LABEL, RICH_LABEL, FORMULA_3, FORMULA_4 -> cell(kind, place(in, false), in);
            case FORMULA_2_OR_5 -> cell(kind, place(in, records.version() == 2), in);
            case STRING_2, STRING -> awaitingText == null ? List.of() : cell(kind, awaitingText, in);
            default -> {
                define(kind, in);
                yield List.of();
            }
        });
    }

    static boolean isOwnCell(short kind) {
        return (kind >= INTEGER_2 && kind <= BOOLEAN_2) || kind == RICH_LABEL || kind == FORMULA_3 || kind == FORMULA_4;
    }

    private static Place place(RecordInputStream in, boolean excel2) {
        int row = in.readUShort();
        int column = in.readUShort();
        int style = in.readUShort();
        if (!excel2) {
            return new Place(row, column, style, -1);
        }
        in.readByte();
        return new Place(row, column, -1, ExcelStyles.FIRST_UNNUMBERED_FORMAT + (style >> 8 & 0x3f));
    }

    private List<Placed> cell(short kind, Place place, RecordInputStream in) {
        Cell cell = switch (kind) {
            case INTEGER_2 -> number(in.readUShort(), place);
            case NUMBER_2 -> number(in.readDouble(), place);
            case LABEL_2, STRING_2 -> Cell.of(text(in, in.readUByte()));
            case LABEL, RICH_LABEL, STRING -> Cell.of(text(in, in.readUShort()));
            case BOOLEAN_2 -> {
                int value = in.readUByte();
                yield in.readUByte() == 0 ? Cell.truth(value != 0) : error(value);
            }
            default -> formula(place, in.readLong(), in.readUByte());
        };
        return at(place.row(), place.column(), place.style(), cell);
    }

    /** A result that is no number is stored as a NaN, with its type in the first byte and its value in the third. */
    private Cell formula(Place place, long result, int flags) {
        awaitingText = null;
        if (result >>> 48 != 0xffff) {
            double value = Double.longBitsToDouble(result);
            return isUnsaved(value, (flags & 0x02) != 0) ? Cell.UNSAVED : number(value, place);
        }
        int type = (int) (result & 0xff);
        int value = (int) (result >> 16 & 0xff);
        awaitingText = type == 0 ? place : null;
        return type == 1 ? Cell.truth(value != 0) : type == 2 ? error(value) : Cell.BLANK;
    }

    private Cell number(double value, Place place) {
        String stored = Double.toString(value);
        return place.format() < 0 ? styles.cell(stored, place.style()) : styles.cellInFormat(stored, place.format());
    }

    private void define(short kind, RecordInputStream in) {
        switch (kind) {
            case CODE_PAGE -> charset = charsetOf(in.readUShort());
            case FORMAT_2 -> styles.addFormat(text(in, in.readUByte()));
            case FORMAT -> {
                int id = in.readUShort();
                String code = text(in, in.readUByte());
                if (records.version() < 5) {
                    styles.addFormat(code);
                } else {
                    styles.defineFormat(id, code);
                }
            }
            case STYLE_3, STYLE_4 -> {
                int font = in.readUByte();
                styles.addStyle(ExcelStyles.FIRST_UNNUMBERED_FORMAT + in.readUByte(), font);
            }
            case STYLE_5 -> {
                int font = in.readUShort();
                styles.addStyle(in.readUShort(), font);
            }
            case SHEET -> {
                int position = in.readInt();
                boolean visible = (in.readUShort() & 0x03) == 0;
                addSheet(text(in, in.readUByte()), visible, position);
            }
            default -> {}
        }
    }

    private String text(RecordInputStream in, int length) {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return new String(bytes, charset);
    }

    private static Charset charsetOf(int codePage) {
        try {
            return Charset.forName(CodePageUtil.codepageToEncoding(
                    switch (codePage) {
                        case 0x8000 -> CodePageUtil.CP_MAC_ROMAN;
                        // Some writers declare ASCII or UTF-16 although their text is Windows-1252.
                        case 0x8001, 367, 0, CodePageUtil.CP_UNICODE -> CodePageUtil.CP_WINDOWS_1252;
                        default -> codePage;
                    }));
        } catch (UnsupportedEncodingException | IllegalArgumentException e) {
            throw ReadFailures.damaged(e);
        }
    }
}
