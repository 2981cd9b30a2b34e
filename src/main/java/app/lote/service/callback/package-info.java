/** Announces the results of jobs to webhooks and folders. */
@NullMarked
package app.lote.service.callback;

import org.jspecify.annotations.NullMarked;
