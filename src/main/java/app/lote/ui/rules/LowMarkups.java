package app.lote.ui.rules;

import app.lote.support.Failure;
import java.math.BigDecimal;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** Asks about a markup under 5%, since people type 1.8 for "times 1.8". One that is saved, or confirmed, is meant. */
final class LowMarkups {
    private static final BigDecimal LEAST_LIKELY = BigDecimal.valueOf(5);

    private final Supplier<Stream<StringProperty>> boxes;
    private final ObservableSet<BigDecimal> meant = FXCollections.observableSet(new TreeSet<>());
    private final ObjectProperty<@Nullable Doubt> asked = new SimpleObjectProperty<>();

    /** A box with such a markup. */
    record Doubt(StringProperty box, BigDecimal percent) {
        /** The markup that multiplies a cost by that number; null if it would not raise it. */
        @Nullable
        BigDecimal asFactor() {
            return percent.compareTo(BigDecimal.ONE) > 0
                    ? percent.subtract(BigDecimal.ONE).movePointRight(2)
                    : null;
        }
    }

    /** What the boxes hold now counts as saved. */
    LowMarkups(Supplier<Stream<StringProperty>> boxes) {
        this.boxes = boxes;
        doubts().toList().forEach(saved -> meant.add(saved.percent()));
    }

    /** Holds null while nothing is asked. */
    ObservableValue<Doubt> asked() {
        return asked;
    }

    Observable answers() {
        return meant;
    }

    /** For when the form is saved: at each key, 40 would be asked about at its 4. Returns the doubt, if there is one. */
    @Nullable
    Doubt ask() {
        asked.set(doubts().findFirst().orElse(null));
        return asked.get();
    }

    /** Call it when a box has changed. */
    void follow() {
        if (asked.get() != null) {
            ask();
        }
    }

    void confirm(Doubt doubt) {
        meant.add(doubt.percent());
        ask();
    }

    private Stream<Doubt> doubts() {
        return boxes.get().flatMap(box -> {
            try {
                return Stream.ofNullable(SupplierForm.number(box.get(), "supplierui.markup"))
                        .filter(percent -> percent.compareTo(LEAST_LIKELY) < 0 && !meant.contains(percent))
                        .map(percent -> new Doubt(box, percent));
            } catch (Failure e) {
                return Stream.empty(); // the form refuses it for being no number
            }
        });
    }
}
