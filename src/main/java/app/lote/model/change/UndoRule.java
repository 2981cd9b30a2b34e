package app.lote.model.change;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What undoing one edit does. Each field goes back to the value from before the edit, unless a later job has given or
 * confirmed it. Then the field stays, and that job inherits the earlier value, to restore it if it is undone too.
 *
 * <p>Import 1 changes a price from 5 to 10, and import 2 to 12. Undoing 1 changes nothing, and 2 inherits the 5. Undoing
 * 2 then restores 5, not 10. So the order of undos makes no difference.
 */
public final class UndoRule {
    private UndoRule() {}

    /**
     * A value from before an undone job.
     *
     * @param record the journal record that replaced it
     */
    public record Earlier(@Nullable Value value, long record) {}

    /**
     * A later job's hold on a field.
     *
     * @param lastRecord the end of the unbroken run of that job's journal records in which it gave the field
     */
    public record Claim(long job, long lastRecord) {}

    /** A field that stays as it is, for the sake of a later job. */
    public record Kept(FieldKey field, Earlier earlier, Claim heir) {}

    public record Result(List<FieldChange> changes, List<Kept> kept) {}

    /**
     * Works out the undo of an edit that stands in that journal record.
     *
     * @param inherited what the edit's job has inherited for this product
     * @param nextClaim the first job that gave a field after the edit, or null
     */
    public static Result takeBack(
            JournalEntry edit,
            long record,
            ProductState present,
            Map<FieldKey, Earlier> inherited,
            Function<FieldKey, @Nullable Claim> nextClaim) {
        Map<FieldKey, Earlier> earlier = new LinkedHashMap<>();
        edit.changes().forEach(change -> earlier.put(change.field(), new Earlier(change.before(), record)));
        inherited.forEach((field, value) -> {
            if (edit.given().contains(field)) {
                earlier.put(field, value);
            }
        });
        List<FieldChange> changes = new ArrayList<>();
        List<Kept> kept = new ArrayList<>();
        earlier.forEach((field, old) -> {
            Claim claim = nextClaim.apply(field);
            if (claim != null) {
                kept.add(new Kept(field, old, claim));
            } else if (!Objects.equals(present.stated(field), old.value())) {
                changes.add(new FieldChange(field, present.stated(field), old.value()));
            }
        });
        return new Result(changes, kept);
    }
}
