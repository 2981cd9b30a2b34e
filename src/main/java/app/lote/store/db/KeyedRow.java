package app.lote.store.db;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import org.h2.result.Row;
import org.h2.value.Value;
import org.h2.value.ValueBigint;
import org.h2.value.ValueBoolean;
import org.h2.value.ValueDecfloat;
import org.h2.value.ValueInteger;
import org.h2.value.ValueNull;
import org.h2.value.ValueVarbinary;
import org.h2.value.ValueVarchar;
import org.jspecify.annotations.Nullable;

/**
 * A row of a {@link KeyedTable}. As in JDBC, its columns count from 1, and a primitive getter gives 0 or false for a null.
 * A setter converts nothing, so it must be the one for the column's type.
 */
public final class KeyedRow {
    private final Row row;
    private final int[] positions;

    KeyedRow(Row row, int[] positions) {
        this.row = row;
        this.positions = positions;
    }

    public @Nullable String getString(int column) {
        return get(column).getString();
    }

    /** Of a column that is never null. */
    public String getText(int column) {
        return requireNonNull(getString(column));
    }

    public @Nullable BigDecimal getBigDecimal(int column) {
        Value value = get(column);
        return value instanceof ValueNull ? null : value.getBigDecimal();
    }

    public long getLong(int column) {
        Value value = get(column);
        return value instanceof ValueNull ? 0 : value.getLong();
    }

    public int getInt(int column) {
        return (int) getLong(column);
    }

    /** The array must not be changed. */
    public byte @Nullable [] getBytes(int column) {
        Value value = get(column);
        return value instanceof ValueNull ? null : value.getBytesNoCopy();
    }

    public boolean getBoolean(int column) {
        return get(column).isTrue();
    }

    public void setString(int column, @Nullable String text) {
        set(column, text == null ? ValueNull.INSTANCE : ValueVarchar.get(text));
    }

    public void setBigDecimal(int column, @Nullable BigDecimal number) {
        set(column, number == null ? ValueNull.INSTANCE : ValueDecfloat.get(number));
    }

    public void setLong(int column, long number) {
        set(column, ValueBigint.get(number));
    }

    public void setInt(int column, @Nullable Integer number) {
        set(column, number == null ? ValueNull.INSTANCE : ValueInteger.get(number));
    }

    /** Takes the array over. */
    public void setBytes(int column, byte @Nullable [] bytes) {
        set(column, bytes == null ? ValueNull.INSTANCE : ValueVarbinary.getNoCopy(bytes));
    }

    public void setBoolean(int column, boolean flag) {
        set(column, ValueBoolean.get(flag));
    }

    private Value get(int column) {
        return row.getValue(positions[column - 1]);
    }

    private void set(int column, Value value) {
        row.setValue(positions[column - 1], value);
    }
}
