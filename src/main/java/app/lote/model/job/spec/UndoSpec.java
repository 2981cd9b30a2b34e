package app.lote.model.job.spec;

import app.lote.model.shop.ShopRef;
import app.lote.text.Message;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Take back what the parent job changed.
 *
 * @param shop null unless the parent changed a shop
 */
public record UndoSpec(@Nullable ShopRef shop) implements JobSpec {
    public UndoSpec() {
        this(null);
    }

    @Override
    public Set<String> secretVariables() {
        return shop == null ? Set.of() : shop.secretVariables();
    }

    @Override
    public JobKind kind() {
        return JobKind.UNDO;
    }

    @Override
    public Message title() {
        return Message.of("core.activity.undoing");
    }

    @Override
    public UndoSpec with(ShopRef present) {
        return new UndoSpec(present);
    }
}
