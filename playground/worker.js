// Runs anoa away from the page, which can end it at any time.
import {check, run} from 'anoa';

onmessage = async ({data: [name, ...rest]}) => {
  try {
    postMessage({result: await {check, run}[name](...rest)});
  } catch (failure) {
    postMessage({failure: `anoa has failed: ${failure.message}`});
  }
};
