package app.lote.model.shop;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a job keeps of its shop. The address and the rest are read when the job runs. */
public record ShopRef(
        int id, String name, boolean demo, @Nullable String secretEnv) {
    public Set<String> secretVariables() {
        return secretEnv == null ? Set.of() : Set.of(secretEnv);
    }
}
