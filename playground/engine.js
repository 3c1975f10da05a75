// One worker, which does one job at a time.

const PATIENCE_SECONDS = 8;
export const TOO_LARGE = 'This grammar is too large for this page; use the command anoa.';

export class Engine {
  constructor() {
    this.worker = null;
    this.abandon = null;
  }

  /** Ends the job that is running, whose promise then fails. */
  stop(reason = 'The job is out of date.') {
    if (!this.abandon) return;
    this.worker.terminate();
    this.worker = null;
    this.abandon(reason);
  }

  /** Calls `check` or `run` of the npm package. */
  call(...job) {
    this.stop();
    // The first job also waits for the download.
    const patience = 1000 * PATIENCE_SECONDS * (this.hasLoaded ? 1 : 8);
    this.worker = this.worker || new Worker('worker.js', {type: 'module'});
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.stop(TOO_LARGE), patience);
      const end = (settle, value) => {
        clearTimeout(timer);
        this.abandon = null;
        settle(value);
      };
      this.abandon = reason => end(reject, new Error(reason));
      this.worker.onerror = () => this.stop('anoa could not be loaded.');
      this.worker.onmessage = ({data: {result, failure}}) => {
        this.hasLoaded = true;
        return failure ? this.stop(failure) : end(resolve, result);
      };
      this.worker.postMessage(job);
    });
  }
}
