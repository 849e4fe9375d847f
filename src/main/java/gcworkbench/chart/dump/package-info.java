/** Pictures of a heap dump's holders, and of the path that keeps one alive. */
package gcworkbench.chart.dump;
