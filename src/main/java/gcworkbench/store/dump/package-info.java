/** The files of a run's heap dumps and their summaries. */
package gcworkbench.store.dump;
