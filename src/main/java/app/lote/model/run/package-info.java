/** What may be asked of a job of any kind: retries, a deadline and callbacks. */
@NullMarked
package app.lote.model.run;

import org.jspecify.annotations.NullMarked;
